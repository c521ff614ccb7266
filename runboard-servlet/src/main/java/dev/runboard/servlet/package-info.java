/** The Jakarta Servlet adapter. It translates requests and responses, and holds no route and no rule. */
@NullMarked
package dev.runboard.servlet;

import org.jspecify.annotations.NullMarked;
