/** Plans and ladders: how often each scenario should run with each variant, and launching what is missing. */
@NullMarked
package dev.runboard.plans;

import org.jspecify.annotations.NullMarked;
