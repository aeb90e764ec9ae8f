/** The steps that programs are made of: arithmetic, memory, resources, waves and control. */
package dev.dxilkit.executor.step;
