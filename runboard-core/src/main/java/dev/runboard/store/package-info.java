/**
 * What a board keeps. {@link dev.runboard.store.Store} holds bytes; the forms of logs, outlines and documents stand here,
 * once above its two kinds.
 */
@NullMarked
package dev.runboard.store;

import org.jspecify.annotations.NullMarked;
