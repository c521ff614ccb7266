/** The library's scenarios. Nothing else imports this package. */
@NullMarked
package dev.runboard.examples.tools.scenarios;

import org.jspecify.annotations.NullMarked;
