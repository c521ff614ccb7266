package dev.runboard.servlet.bridge;

import jakarta.servlet.ServletRequest;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Tells when Jetty begins a graceful stop. It then waits for open responses before it tells the application anything,
 * so a stream has to ask. Reflection is the only way, as Jetty hides its classes from a WAR.
 */
final class JettyShutdown {
    private JettyShutdown() {}

    /** Never true in another container. The request must be the container's own. */
    static BooleanSupplier watch(ServletRequest request) {
        if (!request.getClass().getName().startsWith("org.eclipse.jetty.")) {
            return () -> false;
        }
        try {
            Object reached = request;
            Class<?> type = request.getClass();
            for (String name : List.of("getRequest", "getConnectionMetaData", "getConnector")) {
                Method getter = type.getMethod(name);
                reached = getter.invoke(reached);
                type = getter.getReturnType();
            }
            Object connector = reached;
            Method isShutdown = type.getMethod("isShutdown");
            return () -> isTrue(isShutdown, connector);
        } catch (ReflectiveOperationException anotherVersion) {
            return () -> false;
        }
    }

    private static boolean isTrue(Method getter, Object target) {
        try {
            return (Boolean) getter.invoke(target);
        } catch (ReflectiveOperationException anotherVersion) {
            return false;
        }
    }
}
