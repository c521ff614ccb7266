package dev.runboard.store;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;

/** Asks random things of a store, right and wrong, and notes all that it answers. */
final class RandomUse {
    private final Store store;
    private final RunStore runs;
    private final Random random;

    private RandomUse(Store store, long seed) {
        this.store = store;
        runs = store.runs();
        random = new Random(seed);
    }

    static List<String> of(Store store, long seed, int steps) throws IOException {
        RandomUse use = new RandomUse(store, seed);
        List<String> answers = new ArrayList<>();
        for (int step = 0; step < steps; step++) {
            int action = use.random.nextInt(13);
            String id = "r" + use.random.nextInt(3);
            answers.add(step + ": " + action + " on " + id + " -> " + use.ask(action, id));
        }
        return answers;
    }

    private Object ask(int action, String id) throws IOException {
        long size = runs.log(id).size();
        long end = random.nextInt(4) == 0 ? random.nextInt((int) size + 3) : size;
        String text = "é\0" + random.nextInt(1000) + "x".repeat(random.nextInt(40));
        String name = "n" + random.nextInt(4);
        Instant at = StoreContract.NOON.plusSeconds(random.nextInt(10));
        switch (action) {
            case 0, 1, 2 -> {
                try {
                    return Bytes.append(runs, id, end, text + "\n");
                } catch (LogMoved e) {
                    return "moved";
                }
            }
            case 3 -> {
                runs.saveContents(id, end, Bytes.of(text));
                return runs.saveSummary(id, end, Bytes.summary(id));
            }
            case 4 -> {
                return runs.markEjected(id, end, at);
            }
            case 5 -> {
                return runs.delete(List.of(id));
            }
            case 6 -> {
                return size > 0 && runs.attachments(id).add(name + ".txt", Bytes.of(text), 2 * AttachedFiles.BLOCK);
            }
            case 7 -> {
                store.documents(id).write(name, Bytes.of(text));
                return store.documents(id).names();
            }
            case 8 -> {
                store.documents(id).delete(name);
                return store.documents(id).snapshot().read("n0").map(Bytes::text);
            }
            case 9 -> {
                return Bytes.log(runs, id, Math.min(end, size) / 2);
            }
            case 10 -> {
                return List.of(
                        runs.contents(id).map(Bytes::text),
                        runs.attachments(id).read(name + ".txt").map(Bytes::text),
                        new TreeSet<>(runs.ejectedBefore(at)));
            }
            default -> {
                return runs.list().runs().stream()
                        .sorted(Comparator.comparing(StoredRun::id))
                        .toList();
            }
        }
    }
}
