/** Tomcat 11 and Jetty 12, each deploying a WAR as an installed one would. */
@NullMarked
package dev.runboard.examples.containers;

import org.jspecify.annotations.NullMarked;
