/**
 * The routes below {@code api/}. Each class of routes lists its own, with the right and the replica that each needs.
 */
@NullMarked
package dev.runboard.http.api;

import org.jspecify.annotations.NullMarked;
