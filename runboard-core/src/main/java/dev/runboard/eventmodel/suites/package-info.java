/** Learns from runs which specifications each suite has, which slices they prove, and what they were seen to do. */
@NullMarked
package dev.runboard.eventmodel.suites;

import org.jspecify.annotations.NullMarked;
