/** What a scenario and its parameters hold, as the catalog and the engine read it. */
@NullMarked
package dev.runboard.scenario.defined;

import org.jspecify.annotations.NullMarked;
