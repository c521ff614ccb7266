/**
 * The reduced state of a run, as JSON-safe records. Times are epoch milliseconds. An entity's id is opaque, unique
 * within its run, and the same whenever the log is reduced again; siblings sort by it.
 */
@NullMarked
package dev.runboard.model;

import org.jspecify.annotations.NullMarked;
