/** What the exporters and the importers have in common. */
@NullMarked
package dev.runboard.formats;

import org.jspecify.annotations.NullMarked;
