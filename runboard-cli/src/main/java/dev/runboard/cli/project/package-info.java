/** A project with tests, whatever builds it: what its build gives, and the loop that keeps that current. */
@NullMarked
package dev.runboard.cli.project;

import org.jspecify.annotations.NullMarked;
