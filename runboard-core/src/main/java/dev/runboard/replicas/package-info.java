/** Who serves a board: membership, leases, the choice of a coordinator, and the fence that keeps the dead from writing. */
@NullMarked
package dev.runboard.replicas;

import org.jspecify.annotations.NullMarked;
