/** The default sink: a folder of reports, with static pages that list them. */
@NullMarked
package dev.runboard.publishing.gallery;

import org.jspecify.annotations.NullMarked;
