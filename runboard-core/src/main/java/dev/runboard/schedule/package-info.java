/** Schedules: what is to run when, and firing it through the queue. */
@NullMarked
package dev.runboard.schedule;

import org.jspecify.annotations.NullMarked;
