/** The least Spring Boot application with a scenario. It compiles against Boot 3 and Boot 4. */
@NullMarked
package dev.runboard.system.shop;

import org.jspecify.annotations.NullMarked;
