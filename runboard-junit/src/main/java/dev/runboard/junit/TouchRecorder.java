package dev.runboard.junit;

import dev.runboard.capture.CurrentStep;
import dev.runboard.junit.listener.RunningTests;
import java.lang.reflect.Method;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/** Tells a test's body from its set-up, which a listener cannot. Only a test with {@link Specifies} has it. */
final class TouchRecorder implements InvocationInterceptor {
    @Override
    public void interceptBeforeEachMethod(
            Invocation<Void> code, ReflectiveInvocationContext<Method> method, ExtensionContext test) throws Throwable {
        run(code, test, false);
    }

    @Override
    public void interceptTestMethod(
            Invocation<Void> code, ReflectiveInvocationContext<Method> method, ExtensionContext test) throws Throwable {
        run(code, test, true);
    }

    @Override
    public void interceptTestTemplateMethod(
            Invocation<Void> code, ReflectiveInvocationContext<Method> method, ExtensionContext test) throws Throwable {
        run(code, test, true);
    }

    @Override
    public void interceptDynamicTest(
            Invocation<Void> code, DynamicTestInvocationContext executable, ExtensionContext test) throws Throwable {
        run(code, test, true);
    }

    @Override
    public void interceptAfterEachMethod(
            Invocation<Void> code, ReflectiveInvocationContext<Method> method, ExtensionContext test) throws Throwable {
        run(code, test, false);
    }

    private static void run(Invocation<Void> code, ExtensionContext test, boolean acting) throws Throwable {
        CurrentStep before = CurrentStep.swap(RunningTests.codeOf(test.getUniqueId(), acting));
        try {
            code.proceed();
        } finally {
            CurrentStep.swap(before);
        }
    }
}
