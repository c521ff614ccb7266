/** Mounts the console in a Spring Boot application. It uses only what Boot 3 and Boot 4 have in common. */
@NullMarked
package dev.runboard.servlet.spring;

import org.jspecify.annotations.NullMarked;
