/** The bodies of the routes of plans and ladders. */
@NullMarked
package dev.runboard.plans.view;

import org.jspecify.annotations.NullMarked;
