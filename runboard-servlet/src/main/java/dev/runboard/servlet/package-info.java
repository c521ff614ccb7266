/** Mounts the console in a Jakarta Servlet application that is not started by Spring Boot. */
@NullMarked
package dev.runboard.servlet;

import org.jspecify.annotations.NullMarked;
