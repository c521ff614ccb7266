package dev.runboard.model;

import java.util.List;

/** A decision that a step, or the application code beneath it, made. */
public record Branch(long id, long step, long at, String name, List<String> candidates, String taken)
        implements Entity {}
