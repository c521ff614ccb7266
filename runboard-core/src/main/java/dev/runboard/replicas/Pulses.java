package dev.runboard.replicas;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Notices leases that are no longer renewed. It goes by an expiry that stands still, since replicas' leases may differ. */
final class Pulses {
    /** Three renewals, at the slowest. */
    private static final long SILENT_NANOS = TimeUnit.SECONDS.toNanos(6);

    private record Pulse(Replica replica, long expiresAt) {}

    private Map<Pulse, Long> firstSeen = Map.of();

    List<Replica> silentAmong(List<Roll.Row> rows, long nanos) {
        Map<Pulse, Long> seen = new LinkedHashMap<>();
        for (Roll.Row row : rows) {
            Pulse pulse = new Pulse(row.replica(), row.expiresAt());
            seen.put(pulse, firstSeen.getOrDefault(pulse, nanos));
        }
        firstSeen = seen;
        return seen.entrySet().stream()
                .filter(pulse -> nanos - pulse.getValue() >= SILENT_NANOS)
                .map(pulse -> pulse.getKey().replica())
                .toList();
    }
}
