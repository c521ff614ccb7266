package dev.runboard.history;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the runs in which a text is part of some word. Runs share most of their words, so it looks at words, each once:
 * every fragment of up to three characters hashes to a set of the words that may hold it, and only those in all of a
 * search's sets are read. Where all the words of a page begin alike, as ids do, that beginning can answer for them.
 */
final class TextIndex {
    private static final int FRAGMENT = 3;
    private static final int BUCKET_BITS = 10;
    private static final int PAGE = Long.SIZE;

    private record Word(int number, String text, Slots runs) {}

    /** What the words of one page begin with, and all their runs. */
    private record Page(String beginning, BitSet runs) {}

    private final Map<Integer, Page> pages = new HashMap<>();
    private final Map<String, Word> byText = new HashMap<>();
    private final List<@Nullable Word> byNumber = new ArrayList<>();
    private final BitSet numbers = new BitSet();
    private final BitSet[] buckets =
            Stream.generate(BitSet::new).limit(1 << BUCKET_BITS).toArray(BitSet[]::new);

    void add(Set<String> words, int slot) {
        for (String text : words) {
            Word word = byText.computeIfAbsent(text, this::learn);
            word.runs().add(slot);
            pages.remove(word.number() / PAGE);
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
            if (word == null) {
                continue;
            }
            pages.remove(word.number() / PAGE);
            if (word.runs().remove(slot)) {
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
        long[] byPage = candidates.toLongArray();
        for (int number = 0; number < byPage.length; number++) {
            if (byPage[number] == -1L) {
                Page page = pages.computeIfAbsent(number, this::page);
                if (page.beginning().contains(part)) {
                    found.or(page.runs());
                    candidates.clear(number * PAGE, (number + 1) * PAGE);
                }
            }
        }
        for (int number = candidates.nextSetBit(0); number >= 0; number = candidates.nextSetBit(number + 1)) {
            Word word = requireNonNull(byNumber.get(number));
            if (word.text().contains(part)) {
                word.runs().addTo(found);
            }
        }
        return found;
    }

    /** Of a page that is full. */
    private Page page(int number) {
        List<Word> words = IntStream.range(number * PAGE, (number + 1) * PAGE)
                .mapToObj(word -> requireNonNull(byNumber.get(word)))
                .toList();
        String beginning = words.get(0).text();
        BitSet runs = new BitSet();
        for (Word word : words) {
            while (!word.text().startsWith(beginning)) {
                beginning = beginning.substring(0, beginning.length() - 1);
            }
            word.runs().addTo(runs);
        }
        return new Page(beginning, runs);
    }
}
