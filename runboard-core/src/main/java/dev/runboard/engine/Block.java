package dev.runboard.engine;

import dev.runboard.capture.CallStack;
import dev.runboard.capture.CallStack.Helper;
import dev.runboard.capture.Failures;
import dev.runboard.capture.Values;
import dev.runboard.model.StepKind;
import dev.runboard.scenario.Action;
import dev.runboard.scenario.Declaration;
import dev.runboard.scenario.Handle;
import dev.runboard.scenario.Inputs;
import dev.runboard.scenario.Parameter;
import dev.runboard.scenario.Producer;
import dev.runboard.scenario.Steps;
import dev.runboard.scenario.defined.DefinedScenario;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Collects the steps that are declared in one place. */
final class Block implements Steps {
    static final int MAX_STEPS = 100_000;
    static final int MAX_DEPTH = 50;
    private static final int MAX_LABEL = 80;

    private final Scope scope;
    private final @Nullable Duration limit;

    private Block(Scope scope, @Nullable Duration limit) {
        this.scope = scope;
        this.limit = limit;
    }

    static List<StepSpec> declareScenario(DefinedScenario scenario) throws Exception {
        List<StepSpec> steps = declare(scenario.declaration(), scenario.arguments(), List.of());
        if (!hasCode(steps) && scenario.skipReason() == null) {
            throw new Misuse(
                    steps.isEmpty()
                            ? "The scenario declares no steps, so it would prove nothing. Add one, such as s.then(…)."
                            : "The scenario declares only empty blocks, so it would prove nothing. Look for a loop with no items.");
        }
        return steps;
    }

    private static boolean hasCode(List<StepSpec> steps) {
        return steps.stream().anyMatch(step -> step.body != null || hasCode(step.children));
    }

    /** For a running step, whose code may have come here through helpers. */
    static List<StepSpec> declare(Declaration declaration, Inputs inputs) throws Exception {
        return declare(declaration, inputs, CallStack.ofCaller().helpers());
    }

    private static List<StepSpec> declare(Declaration declaration, Inputs inputs, List<Helper> openedIn)
            throws Exception {
        var scope = new Scope(new ArrayList<>(), 0, new AtomicInteger(), inputs, openedIn);
        try {
            declaration.declare(new Block(scope, null));
        } finally {
            scope.close();
        }
        return scope.steps;
    }

    @Override
    public <T extends @Nullable Object> Handle<T> given(String name, Producer<T> body) {
        return new StepHandle<>(step("Given", name, body));
    }

    @Override
    public void setUp(String name, Action body) {
        step("Given", name, StepSpec.withoutValue(body));
    }

    @Override
    public <T extends @Nullable Object> Handle<T> when(String name, Producer<T> body) {
        return new StepHandle<>(step("When", name, body));
    }

    @Override
    public void act(String name, Action body) {
        step("When", name, StepSpec.withoutValue(body));
    }

    @Override
    public void then(String name, Action body) {
        step("Then", name, StepSpec.withoutValue(body));
    }

    @Override
    public void group(String name, Declaration steps) {
        open(StepKind.GROUP, name, CallStack.ofCaller()).fill(steps);
    }

    @Override
    public Steps group(String name) {
        return open(StepKind.GROUP, name, CallStack.ofCaller());
    }

    @Override
    public void parallel(String name, Declaration steps) {
        open(StepKind.PARALLEL, name, CallStack.ofCaller()).fill(steps);
    }

    @Override
    public Steps parallel(String name) {
        return open(StepKind.PARALLEL, name, CallStack.ofCaller());
    }

    @Override
    public <T> void loop(String name, Iterable<? extends T> items, Declaration.PerItem<T> steps) {
        CallStack caller = CallStack.ofCaller();
        Block loop = open(StepKind.LOOP, name, caller);
        var place = new CallStack(caller.place(), List.of());
        int number = 0;
        for (T item : items) {
            loop.open(StepKind.ITERATION, label(++number, item), place).fill(each -> steps.declare(each, item));
        }
        loop.scope.close();
    }

    @Override
    public Steps within(Duration limit) {
        return new Block(scope, Limits.require(limit));
    }

    @Override
    public String variant() {
        return scope.inputs.variant();
    }

    @Override
    public <E extends Enum<E>> E variant(Class<E> type) {
        return scope.inputs.variant(type);
    }

    @Override
    public <T> T parameter(Parameter<T> parameter) {
        return scope.inputs.parameter(parameter);
    }

    private StepSpec step(String keyword, String name, Producer<?> body) {
        if (body == null) {
            throw new Misuse("The step \"" + name + "\" has no code. Pass t -> … after its name.");
        }
        CallStack caller = CallStack.ofCaller();
        return scope.add(new StepSpec(StepKind.STEP, keyword, name, caller.place(), limit, body), caller);
    }

    private Block open(StepKind kind, String name, CallStack caller) {
        StepSpec spec = scope.add(new StepSpec(kind, null, name, caller.place(), limit, null), caller);
        var inner = new Scope(spec.children, scope.depth + 1, scope.total, scope.inputs, caller.helpers());
        scope.inner = inner;
        return new Block(inner, null);
    }

    private void fill(Declaration declaration) {
        scope.filling = true;
        try {
            declaration.declare(this);
        } catch (RuntimeException unchecked) {
            throw unchecked;
        } catch (Exception checked) {
            throw new IllegalStateException(Failures.headline(checked), checked);
        } finally {
            scope.close();
        }
    }

    /** Only a plain item names its iteration: an object's text could load something, or tell a secret. */
    private static String label(int number, @Nullable Object item) {
        boolean plain = item instanceof String || item instanceof Number || item instanceof Enum;
        String text = plain ? Values.capture(item).asText() : "";
        return text.isBlank() || text.length() > MAX_LABEL ? "#" + number : "#" + number + " " + text;
    }

    /** Only the newest block of a scope is open, so steps are declared in the order in which they stand. */
    private static final class Scope {
        final List<StepSpec> steps;
        final int depth;
        final AtomicInteger total;
        final Inputs inputs;
        final List<Helper> openedIn;

        @Nullable
        Scope inner;

        volatile boolean closed;

        /** Whether a lambda declares its steps. Only that lambda's end closes it. */
        boolean filling;

        Scope(List<StepSpec> steps, int depth, AtomicInteger total, Inputs inputs, List<Helper> openedIn) {
            this.inputs = inputs;
            this.steps = steps;
            this.depth = depth;
            this.total = total;
            this.openedIn = openedIn;
        }

        StepSpec add(StepSpec spec, CallStack caller) {
            if (closed) {
                throw new Misuse(
                        "\"" + spec.name
                                + "\" was declared in a block that has ended. Inside a block use its own parameter, and inside a running step use t.steps(…).");
            }
            if (inner != null && inner.isBeingFilled()) {
                throw new Misuse("\"" + spec.name + "\" was declared inside \"" + steps.get(steps.size() - 1).name
                        + "\" but on the steps around it. Use the block's own parameter: the p of p -> p.act(…).");
            }
            if (total.incrementAndGet() > MAX_STEPS || depth >= MAX_DEPTH) {
                throw tooLarge(spec);
            }
            closeInner();
            spec.helpers = belowParent(caller.helpers());
            steps.add(spec);
            return spec;
        }

        /**
         * A block with no lambda shares the stack of the code that opened it, and is itself inside that code's helpers.
         * A running step is not: the helpers that its code called belong beneath it.
         */
        private List<Helper> belowParent(List<Helper> helpers) {
            if (filling || openedIn.isEmpty()) {
                return helpers;
            }
            List<Helper> below = new ArrayList<>(depth == 0 ? openedIn : List.of());
            below.addAll(helpers.subList(CallStack.shared(openedIn, helpers), helpers.size()));
            return below;
        }

        private boolean isBeingFilled() {
            return !closed && (filling || (inner != null && inner.isBeingFilled()));
        }

        void close() {
            closed = true;
            closeInner();
        }

        private void closeInner() {
            if (inner != null) {
                inner.close();
                inner = null;
            }
        }
    }

    static Misuse tooLarge(StepSpec spec) {
        return new Misuse("With \"" + spec.name + "\" the scenario has more than " + MAX_STEPS + " steps or "
                + MAX_DEPTH + " levels. Look for a loop or a recursion that does not end.");
    }
}
