package dev.runboard.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.event.EventSink;
import dev.runboard.event.RunEvent;
import dev.runboard.event.StepEvent;
import dev.runboard.event.StepEvent.StepDeclared;
import dev.runboard.event.StepEvent.StepFinished;
import dev.runboard.event.TestEvent;
import dev.runboard.event.TestEvent.AttemptFinished;
import dev.runboard.model.AttemptStatus;
import dev.runboard.model.Failure;
import dev.runboard.model.StepStatus;
import dev.runboard.scenario.Action;
import dev.runboard.scenario.Declaration;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.StepHook;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;

/** Keeps what the engine emits, and answers questions about it by step name. */
final class Recording implements EventSink {
    private final List<RunEvent> events = new ArrayList<>();
    final List<String> secrets = new CopyOnWriteArrayList<>();

    static Engine engine(StepHook... hooks) {
        return new Engine(List.of(hooks), Recording.class.getClassLoader());
    }

    static Scenario scenario(Declaration declaration) {
        return Scenario.of("Feature", "Scenario", declaration);
    }

    static Recording run(Declaration declaration, StepHook... hooks) {
        try (Engine engine = engine(hooks)) {
            return run(engine, scenario(declaration));
        }
    }

    static Recording run(Scenario... scenarios) {
        try (Engine engine = engine()) {
            return run(engine, scenarios);
        }
    }

    static Recording run(Engine engine, Scenario... scenarios) {
        var recording = new Recording();
        engine.prepare(List.of(scenarios), recording).run();
        recording.assertWellFormed();
        return recording;
    }

    /** Runs one "Then" step. */
    static Recording step(Action body) {
        return run(s -> s.then("step", body));
    }

    static void blockUntilInterrupted() throws InterruptedException {
        new CountDownLatch(1).await();
    }

    @Override
    public synchronized void emit(RunEvent event) {
        events.add(event);
    }

    @Override
    public void emit(RunEvent event, long at) {
        emit(event);
    }

    @Override
    public void attach(TestEvent.Attached file, byte[] content) {
        emit(file);
    }

    @Override
    public String mask(String text) {
        return text;
    }

    @Override
    public void registerSecret(String value) {
        secrets.add(value);
    }

    synchronized List<RunEvent> events() {
        return List.copyOf(events);
    }

    <E> List<E> all(Class<E> type) {
        return events().stream().filter(type::isInstance).map(type::cast).toList();
    }

    List<AttemptStatus> statuses() {
        return all(AttemptFinished.class).stream().map(AttemptFinished::status).toList();
    }

    AttemptFinished end() {
        List<AttemptFinished> ends = all(AttemptFinished.class);
        return ends.get(ends.size() - 1);
    }

    Failure failure() {
        return end().failure();
    }

    StepDeclared declared(String name) {
        return all(StepDeclared.class).stream()
                .filter(step -> step.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    StepFinished finished(String name) {
        long id = declared(name).step();
        return all(StepFinished.class).stream()
                .filter(step -> step.step() == id)
                .findFirst()
                .orElseThrow();
    }

    /** "name STATUS" for each step of a single attempt, in the order of declaration. */
    List<String> outline() {
        Map<Long, StepStatus> statuses =
                all(StepFinished.class).stream().collect(Collectors.toMap(StepFinished::step, StepFinished::status));
        return all(StepDeclared.class).stream()
                .map(step -> step.name() + " " + statuses.get(step.step()))
                .toList();
    }

    List<String> edges() {
        Map<Long, String> names =
                all(StepDeclared.class).stream().collect(Collectors.toMap(StepDeclared::step, StepDeclared::name));
        return all(StepEvent.ValueRead.class).stream()
                .map(read -> names.get(read.from()) + " > " + names.get(read.step()))
                .toList();
    }

    /** Every declared step ends once, before its parent and its attempt, and says nothing outside its running time. */
    void assertWellFormed() {
        var open = new HashMap<Long, StepDeclared>();
        var running = new HashSet<Long>();
        for (RunEvent event : events()) {
            if (event instanceof StepDeclared step) {
                assertThat(step.parent() == null || open.containsKey(step.parent()))
                        .isTrue();
                assertThat(open.put(step.step(), step)).isNull();
            } else if (event instanceof StepEvent.StepStarted step) {
                Long parent = open.get(step.step()).parent();
                assertThat(parent == null || running.contains(parent)).isTrue();
                assertThat(running.add(step.step())).isTrue();
            } else if (event instanceof StepFinished step) {
                Long parent = open.remove(step.step()).parent();
                if (running.remove(step.step())) {
                    assertThat(parent == null || running.contains(parent)).isTrue();
                } else {
                    assertThat(step.status()).isEqualTo(StepStatus.NOT_REACHED);
                }
            } else if (event instanceof StepEvent step) {
                assertThat(running).contains(step.step());
            } else if (event instanceof AttemptFinished) {
                assertThat(open).isEmpty();
            }
        }
        assertThat(open).isEmpty();
    }
}
