package dev.runboard.eventmodel.view;

import dev.runboard.eventmodel.document.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A command, an event or anything else in a slice.
 *
 * @param sources those that name it in this role
 */
public record SliceElement(Role role, String name, @Nullable String fullName, List<String> sources) {}
