package dev.runboard.examples.tools.lending;

import dev.runboard.eventmodel.Slice;
import dev.runboard.scenario.Progress;
import io.micronaut.context.event.ApplicationEventPublisher;
import jakarta.inject.Singleton;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lends each tool to one member at a time, and at most two tools to a member. */
@Singleton
public final class Shelf {
    private static final int MOST_PER_MEMBER = 2;

    private final Map<Long, Tool> tools = new LinkedHashMap<>();
    private final ApplicationEventPublisher<Object> events;
    private long lastId;

    Shelf(ApplicationEventPublisher<Object> events) {
        this.events = events;
        List.of("Cordless drill", "Ladder", "Hedge trimmer", "Tile cutter").forEach(this::add);
    }

    public synchronized List<Tool> all() {
        return List.copyOf(tools.values());
    }

    public synchronized Tool find(long id) {
        Tool tool = tools.get(id);
        if (tool == null) {
            throw new LendingRefused("There is no tool " + id + ".");
        }
        return tool;
    }

    public synchronized Tool add(String name) {
        lastId++;
        return put(new Tool(lastId, name, null));
    }

    public synchronized void remove(Tool tool) {
        tools.remove(tool.id());
    }

    @Slice(value = "Lend a tool", emits = ToolLent.class)
    public synchronized Tool lend(long id, String member) {
        Tool tool = find(id);
        if (member.isBlank()) {
            throw new LendingRefused("Say who is borrowing it.");
        }
        if (tool.borrower() != null) {
            throw new LendingRefused(tool.name() + " is already lent.");
        }
        long held = tools.values().stream()
                .filter(other -> member.equals(other.borrower()))
                .count();
        Progress.checkpoint("tools that the member has", held);
        if (Progress.branch("at the limit", held >= MOST_PER_MEMBER)) {
            throw new LendingRefused(member + " has " + held + " tools, and must return one first.");
        }
        Tool lent = put(new Tool(id, tool.name(), member));
        events.publishEvent(new ToolLent(id));
        return lent;
    }

    @Slice(value = "Take a tool back", emits = ToolReturned.class)
    public synchronized Tool takeBack(long id) {
        Tool returned = put(new Tool(id, find(id).name(), null));
        events.publishEvent(new ToolReturned(id));
        return returned;
    }

    private Tool put(Tool tool) {
        tools.put(tool.id(), tool);
        return tool;
    }
}
