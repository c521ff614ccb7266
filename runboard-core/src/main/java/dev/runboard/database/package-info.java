/** A board's way to PostgreSQL, through {@code java.sql} alone: connections, transactions, migrations and signals. */
@NullMarked
package dev.runboard.database;

import org.jspecify.annotations.NullMarked;
