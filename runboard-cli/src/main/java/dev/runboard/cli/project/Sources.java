package dev.runboard.cli.project;

import dev.runboard.cli.watch.FileWatch;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The files that a project is built from, and whether they differ from what the latest build saw. For one thread. */
final class Sources {
    /** A POM that is broken for a moment hides its modules, and they must stay watched until it is mended. */
    private final Set<Path> roots = new TreeSet<>();

    /** A generator may write its files among the sources again in every build, which must not cause the next. */
    private final Map<Path, String> writtenDuringABuild = new HashMap<>();

    private final FileWatch files;

    Sources(Set<Path> first) {
        roots.addAll(first);
        files = new FileWatch(() -> roots);
    }

    /** Takes in what a build has found to be sources too. Those that have changed since it began count as changed. */
    void add(Collection<Path> more, long buildBegan) {
        List<Path> added = more.stream()
                .filter(root -> roots.stream().noneMatch(root::startsWith))
                .toList();
        roots.addAll(added);
        files.takeAsTold(added, buildBegan);
    }

    List<Path> roots() {
        return List.copyOf(roots);
    }

    /** Stands for the files as the latest build saw them. */
    String fingerprint() {
        return Fingerprint.of(files.told());
    }

    static String fingerprintNow(List<Path> roots) {
        return Fingerprint.of(new FileWatch(() -> roots).told());
    }

    boolean haveChanged(boolean evenIfUnsettled) {
        Set<Path> changed = real(evenIfUnsettled ? files.lookNow() : files.look());
        writtenDuringABuild.keySet().removeAll(changed);
        return !changed.isEmpty();
    }

    boolean changedDuringTheBuild() {
        Set<Path> changed = real(files.lookNow());
        changed.forEach(file -> writtenDuringABuild.put(file, Fingerprint.ofContent(file)));
        return !changed.isEmpty();
    }

    private Set<Path> real(Set<Path> changed) {
        return changed.stream()
                .filter(file -> !writtenDuringABuild.containsKey(file)
                        || !Fingerprint.ofContent(file).equals(writtenDuringABuild.get(file)))
                .collect(Collectors.toSet());
    }

    long pauseMillis() {
        return files.pauseMillis();
    }
}
