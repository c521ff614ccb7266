package dev.runboard.reducer;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * A list that grows by pages. G1 puts one huge array among the old objects, where it keeps all that it held alive long
 * after its own death, to be copied by every young collection.
 */
final class PagedList<T> extends AbstractList<T> implements RandomAccess {
    private static final int SHIFT = 12;
    private static final int PAGE = 1 << SHIFT;
    private static final Object[] EMPTY = {};
    private static final Object[][] NO_PAGES = {};

    /** Most lists are short, so the first page grows. */
    private Object[] first = EMPTY;

    private Object[][] later = NO_PAGES;
    private int size;

    @Override
    public int size() {
        return size;
    }

    @Override
    @SuppressWarnings("unchecked")
    public T get(int index) {
        return (T) pageOf(Objects.checkIndex(index, size))[index & (PAGE - 1)];
    }

    @Override
    public T set(int index, T item) {
        T before = get(index);
        pageOf(index)[index & (PAGE - 1)] = item;
        return before;
    }

    @Override
    public boolean add(T item) {
        if (size < PAGE && size == first.length) {
            first = Arrays.copyOf(first, Math.max(4, 2 * size));
        } else if (size == (later.length + 1) * PAGE) {
            later = Arrays.copyOf(later, later.length + 1);
            later[later.length - 1] = new Object[PAGE];
        }
        pageOf(size)[size & (PAGE - 1)] = item;
        size++;
        return true;
    }

    /** The pages stay, for what is added next. */
    void keepFirst(int count) {
        size = count;
    }

    private Object[] pageOf(int index) {
        return index < PAGE ? first : later[(index >> SHIFT) - 1];
    }
}
