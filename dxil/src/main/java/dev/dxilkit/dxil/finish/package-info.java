/**
 * The one way out for every module: a front end fills a {@link dev.dxilkit.dxil.finish.Draft}, and
 * {@link dev.dxilkit.dxil.finish.Finisher} binds its resources, packs its signatures, validates it and signs it.
 */
package dev.dxilkit.dxil.finish;
