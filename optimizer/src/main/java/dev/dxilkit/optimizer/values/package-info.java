/** The walk that folds, simplifies and numbers values, and follows constants into branches. */
package dev.dxilkit.optimizer.values;
