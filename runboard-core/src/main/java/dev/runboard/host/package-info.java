/**
 * What an application may supply to its console: who may use it, its settings, where reports go, and who hears of
 * runs.
 */
@NullMarked
package dev.runboard.host;

import org.jspecify.annotations.NullMarked;
