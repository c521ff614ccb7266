/** What an application imports: scenarios, their steps and checks, and progress reports from application code. */
@NullMarked
package dev.runboard.scenario;

import org.jspecify.annotations.NullMarked;
