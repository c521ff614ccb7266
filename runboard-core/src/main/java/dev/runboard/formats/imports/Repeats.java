package dev.runboard.formats.imports;

import dev.runboard.event.Envelope;
import dev.runboard.event.RunEvent.FaultRaised;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.event.TestEvent.TestDeclared;
import dev.runboard.model.AttemptStatus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Finds the files that tell of the same tests again. One build may write them four times: in the listener's log, in
 * Surefire's reports, and in two kinds of TestNG's own. Ant adds a file with all of its others in it.
 */
final class Repeats {
    /** The fuller first. */
    private enum Source {
        LOG,
        REPORT,
        TESTNG_CLASS,
        COLLECTION
    }

    /** The classes that some events tell of, and those in which a test failed. */
    private static final class Classes implements Consumer<Envelope> {
        private record Key(String publisher, long test) {}

        final Set<String> all = new HashSet<>();
        final Set<String> failed = new HashSet<>();
        private final Map<Key, String> unfinished = new HashMap<>();
        boolean hasFault;

        @Override
        public void accept(Envelope line) {
            if (line.event() instanceof TestDeclared test) {
                String owner = test.identity().split("[#$]", 2)[0];
                all.add(owner);
                unfinished.put(new Key(line.publisher(), test.test()), owner);
            } else if (line.event() instanceof AttemptFinished end && !end.willRetry()) {
                String owner = unfinished.remove(new Key(line.publisher(), end.test()));
                if (owner != null && end.status() == AttemptStatus.FAILED) {
                    failed.add(owner);
                }
            }
            hasFault |= line.event() instanceof FaultRaised;
        }

        void add(Classes more) {
            all.addAll(more.all);
            failed.addAll(more.failed);
            hasFault |= more.hasFault;
        }

        /** Leaving the other out must not hide a failure. */
        boolean cover(Classes other) {
            return !other.all.isEmpty()
                    && all.containsAll(other.all)
                    && (hasFault || (!other.hasFault && failed.containsAll(other.failed)));
        }
    }

    private final RunDraft run;
    private final Map<Source, List<ResultFile>> files = new EnumMap<>(Source.class);

    Repeats(List<ResultFile> all, RunDraft run) {
        this.run = run;
        all.forEach(file -> files.computeIfAbsent(sourceOf(file), source -> new ArrayList<>())
                .add(file));
    }

    private Source sourceOf(ResultFile file) {
        String name = "/" + file.name().replace('\\', '/');
        String own = name.substring(name.lastIndexOf('/') + 1);
        if (own.endsWith(".ndjson")) {
            return Source.LOG;
        }
        if (own.startsWith("TEST-")) {
            return name.endsWith("/junitreports/" + own) ? Source.TESTNG_CLASS : Source.REPORT;
        }
        boolean collects = own.equals("TESTS-TestSuites.xml") || (own.endsWith(".xml") && isByTestNg(file));
        return collects ? Source.COLLECTION : Source.REPORT;
    }

    private boolean isByTestNg(ResultFile file) {
        try (FileText text = FileText.open(file, run)) {
            return text.head().contains("org.testng.reporters.JUnitXMLReporter");
        } catch (IOException toldWhenItIsRead) {
            return false;
        }
    }

    /** Hands over every file, the fuller kinds first, and says whether it only repeats those before it. */
    void forEach(BiConsumer<ResultFile, Boolean> reader) {
        Classes known = new Classes();
        Builds builds = new Builds();
        for (List<ResultFile> alike : files.values()) {
            Classes added = new Classes();
            for (ResultFile file : alike) {
                run.watch(files.size() > 1 ? builds.watch(file).andThen(added) : builds.watch(file));
                reader.accept(file, !known.all.isEmpty() && known.cover(classesIn(file)));
            }
            known.add(added);
        }
    }

    private Classes classesIn(ResultFile file) {
        Classes classes = new Classes();
        new FileImporter(run.trial(classes), false).read(file);
        return classes;
    }
}
