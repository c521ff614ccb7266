package dev.runboard.trouble;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;

/** Operational trouble that the page shows until it is over. Each is logged once, when it begins. */
public final class Notices {
    /** The logger of all of Runboard. It writes through the host's logging. */
    public static final System.Logger LOG = System.getLogger("dev.runboard");

    private final Map<String, String> bySubject = new ConcurrentSkipListMap<>();

    public void raise(String subject, String text) {
        if (bySubject.put(subject, text) == null) {
            LOG.log(System.Logger.Level.WARNING, text);
        }
    }

    public void clear(String subject) {
        bySubject.remove(subject);
    }

    public List<String> current() {
        return List.copyOf(bySubject.values());
    }
}
