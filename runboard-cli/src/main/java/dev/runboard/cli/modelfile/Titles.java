package dev.runboard.cli.modelfile;

import dev.runboard.eventmodel.document.Names;
import java.util.HashMap;
import java.util.Map;

/** Keeps things apart that a file gives the same title: the second is "Title (2)". */
final class Titles {
    private final Map<String, Integer> uses = new HashMap<>();

    String claim(String title) {
        int use = uses.merge(Names.key(title), 1, Integer::sum);
        return use == 1 ? title : claim(title + " (" + use + ")");
    }
}
