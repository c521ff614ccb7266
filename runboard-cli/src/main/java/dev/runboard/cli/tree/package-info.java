/** Reads JSON or YAML as one kind of tree, in which every value is text and knows its line. */
@NullMarked
package dev.runboard.cli.tree;

import org.jspecify.annotations.NullMarked;
