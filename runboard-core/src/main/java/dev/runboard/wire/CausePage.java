package dev.runboard.wire;

import java.util.List;

/**
 * Some of the causes that more than one failure has, the biggest first.
 *
 * @param failures how many failures all {@code total} causes account for
 */
public record CausePage(int total, int failures, List<FailureCause> causes) {
    public static CausePage of(List<FailureCause> all, int offset, int limit) {
        return new CausePage(
                all.size(),
                all.stream().mapToInt(FailureCause::count).sum(),
                all.stream().skip(offset).limit(limit).toList());
    }
}
