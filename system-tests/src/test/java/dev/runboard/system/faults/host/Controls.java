package dev.runboard.system.faults.host;

import com.zaxxer.hikari.HikariDataSource;
import dev.runboard.RunboardBuilder;
import dev.runboard.scenario.Scenario;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** The kiosk's own page and scenarios, and what a test can ask of its JVM. */
@SuppressWarnings("serial")
public final class Controls extends HttpServlet {
    public static final String PAGE = "Open for business";
    public static final String QUICK = "Kiosk/Sells";
    public static final String HELD = "Kiosk/Waits for a customer";

    private final MovableClock clock = new MovableClock();
    private final Semaphore customers = new Semaphore(0);
    private final AtomicInteger waited = new AtomicInteger();
    private final AtomicInteger cleanedUp = new AtomicInteger();
    private final List<byte[]> leaked = new CopyOnWriteArrayList<>();

    private final AtomicInteger fewestSpare = new AtomicInteger(Kiosk.REQUEST_THREADS);
    private final QueuedThreadPool requestThreads;

    Controls(QueuedThreadPool requestThreads) {
        this.requestThreads = requestThreads;
    }

    void equip(RunboardBuilder runboard) {
        runboard.clock(clock).providers(() -> List.of(this::scenarios));
        String url = System.getProperty("kiosk.pool");
        if (url != null) {
            HikariDataSource pool = new HikariDataSource();
            pool.setJdbcUrl(url);
            pool.setMaximumPoolSize(5);
            runboard.dataSource(pool);
        }
    }

    private List<Scenario> scenarios() {
        return List.of(
                Scenario.of("Kiosk", "Sells", s -> {
                    var price = s.given("a price", t -> 3);
                    s.then("it is paid", t -> t.eventually("paid", price.get(), () -> 3));
                }),
                Scenario.of("Kiosk", "Waits for a customer", s -> {
                    s.given("an open shutter", t -> t.cleanUp(1, shutter -> cleanedUp.incrementAndGet()));
                    s.act("a customer comes", t -> {
                        waited.incrementAndGet();
                        customers.acquire();
                    });
                    s.act("the customer leaves", t -> {});
                }));
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        response.getWriter().print(answer(request.getPathInfo()));
    }

    private Object answer(String path) {
        return switch (path) {
            case "/page" -> page();
            case "/waited" -> waited;
            case "/cleaned-up" -> cleanedUp;
            case "/customer" -> done(customers::release);
            case "/two-days-on" -> done(() -> clock.advance(Duration.ofDays(2)));
            case "/leak" -> done(this::leak);
            case "/heap" -> heapAfterCollection();
            case "/threads" -> otherThreads();
            case "/fewest-spare-threads" -> fewestSpare;
            default -> throw new IllegalArgumentException("The kiosk has no " + path);
        };
    }

    private String page() {
        fewestSpare.accumulateAndGet(Kiosk.REQUEST_THREADS - requestThreads.getBusyThreads(), Math::min);
        return PAGE;
    }

    private static long otherThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !thread.getName().startsWith(Kiosk.REQUEST_THREAD))
                .count();
    }

    private static int done(Runnable action) {
        action.run();
        return 0;
    }

    private void leak() {
        leaked.add(new byte[256 << 10]);
        Thread idle = new Thread(() -> {
            while (!leaked.isEmpty()) {
                LockSupport.park();
            }
        });
        idle.setDaemon(true);
        idle.start();
    }

    /** As the collector left it, whatever has been allocated since. */
    private static long heapAfterCollection() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }
}
