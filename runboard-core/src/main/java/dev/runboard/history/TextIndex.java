package dev.runboard.history;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the runs in which a text is part of some word. Runs share most of their words, so it looks at words, each once:
 * every fragment of up to three characters hashes to a set of the words that may hold it, and only those in all of a
 * search's sets are read.
 */
final class TextIndex {
    private static final int FRAGMENT = 3;
    private static final int BUCKET_BITS = 10;

    private record Word(int number, String text, Slots runs) {}

    private final Map<String, Word> byText = new HashMap<>();
    private final List<@Nullable Word> byNumber = new ArrayList<>();
    private final BitSet numbers = new BitSet();
    private final BitSet[] buckets =
            Stream.generate(BitSet::new).limit(1 << BUCKET_BITS).toArray(BitSet[]::new);

    void add(Set<String> words, int slot) {
        for (String text : words) {
            byText.computeIfAbsent(text, this::learn).runs().add(slot);
        }
    }

    private Word learn(String text) {
        Word word = new Word(numbers.nextClearBit(0), text, new Slots());
        if (word.number() == byNumber.size()) {
            byNumber.add(null);
        }
        byNumber.set(word.number(), word);
        mark(word, true);
        return word;
    }

    void remove(Set<String> words, int slot) {
        for (String text : words) {
            Word word = byText.get(text);
            if (word != null && word.runs().remove(slot)) {
                byText.remove(text);
                byNumber.set(word.number(), null);
                mark(word, false);
            }
        }
    }

    private void mark(Word word, boolean known) {
        numbers.set(word.number(), known);
        for (int length = 1; length <= FRAGMENT; length++) {
            for (int from = 0; from + length <= word.text().length(); from++) {
                bucket(word.text(), from, length).set(word.number(), known);
            }
        }
    }

    private BitSet bucket(String text, int from, int length) {
        int hash = length;
        for (int i = from; i < from + length; i++) {
            hash = (hash + text.charAt(i)) * 0x9E3779B1;
        }
        return buckets[hash >>> (Integer.SIZE - BUCKET_BITS)];
    }

    BitSet find(String part) {
        BitSet candidates = (BitSet) numbers.clone();
        int length = Math.min(FRAGMENT, part.length());
        for (int from = 0; from + length <= part.length(); from++) {
            candidates.and(bucket(part, from, length));
        }
        BitSet found = new BitSet();
        for (int number = candidates.nextSetBit(0); number >= 0; number = candidates.nextSetBit(number + 1)) {
            Word word = requireNonNull(byNumber.get(number));
            if (word.text().contains(part)) {
                word.runs().addTo(found);
            }
        }
        return found;
    }
}
