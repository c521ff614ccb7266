package dev.runboard.notification;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.Runboard;
import dev.runboard.RunboardBuilder;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.event.RunEvent.RunSealed;
import dev.runboard.fixtures.Remote;
import dev.runboard.fixtures.TestConsole;
import dev.runboard.host.NotificationListener;
import dev.runboard.model.RunSummary;
import dev.runboard.trouble.Notices;
import dev.runboard.wire.Board;
import dev.runboard.wire.Notification;
import dev.runboard.wire.NotificationPage;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NotificationsTest {
    private static final List<String> SERVED = new CopyOnWriteArrayList<>();

    /** Found as a service. */
    public static final class Served implements NotificationListener {
        @Override
        public void onNotification(dev.runboard.host.Notification notification) {
            SERVED.add(notification.run().id());
        }
    }

    @TempDir
    Path home;

    private static Remote open(TestConsole console, String id) {
        return new Remote(console, id, "p").send(new RunOpened("ledger", null, null, false));
    }

    @Test
    void aListenerHearsEachEndingOnceAndNothingOldWhileOthersThrowOrHang() {
        long cursor;
        try (TestConsole before = TestConsole.open(home)) {
            open(before, "old").pass().send(new RunSealed());
            open(before, "cut-short");
            cursor = before.get("/api/board", Board.class).notified();
        }
        List<String> heard = new CopyOnWriteArrayList<>();
        CountDownLatch released = new CountDownLatch(1);
        RunboardBuilder builder = Runboard.builder()
                .listener(news -> released.await())
                .listener(news -> {
                    throw new AssertionError("No");
                })
                .listener(news -> heard.add(Thread.currentThread().getName().replaceAll("[0-9]", "")
                        + news.run().status()));
        try (TestConsole console = new TestConsole(home, builder, "access=local")) {
            Remote build = open(console, "new").pass();
            console.clock.advance(Duration.ofMinutes(1));
            console.awaitEnd("new");
            build.pass().send(new RunSealed());
            console.post("/api/runs/new/eject", "");

            await().until(() -> heard.size() == 2
                    && console.log.stream()
                                    .filter(line -> line.endsWith("threw"))
                                    .count()
                            == 2);
            NotificationPage page = console.get("/api/notifications?after=" + cursor, NotificationPage.class);
            assertThat(page.notifications()).extracting(news -> news.run().id()).containsExactly("new", "new");
            assertThat(console.get("/api/board", Board.class).notified()).isEqualTo(page.cursor());
            assertThat(console.get("/api/notifications", NotificationPage.class))
                    .isEqualTo(new NotificationPage(List.of(), page.cursor(), false));
            released.countDown();
        }
        assertThat(heard).containsExactly("runboard-listener-ORPHANED", "runboard-listener-PASSED");
    }

    @Test
    void aServiceIsFoundBesideOneThatCannotBeMadeAndAHungListenerIsReported() throws IOException {
        Path services = Files.createDirectories(home.resolve("classes/META-INF/services"));
        Files.writeString(
                services.resolve(NotificationListener.class.getName()), "no.such.Listener\n" + Served.class.getName());
        RunSummary run;
        try (TestConsole console = TestConsole.open(home)) {
            open(console, "a").pass().send(new RunSealed());
            run = console.summary("a");
        }
        CountDownLatch released = new CountDownLatch(1);
        Notices notices = new Notices();
        URL[] classes = {home.resolve("classes").toUri().toURL()};
        try (var loader = new URLClassLoader(classes, getClass().getClassLoader());
                var bulletins = new Bulletins(
                        () -> List.of(news -> released.await()), loader, notices, Clock.systemUTC(), null)) {
            for (int i = 0; i < Courier.MOST_WAITING + 2; i++) {
                bulletins.post(Notification.publishFailed(run, "No room."));
            }

            await().untilAsserted(() -> assertThat(String.join("\n", notices.current()))
                    .contains("could not be made", "notifications behind"));
            await().until(() -> SERVED.contains("a"));
            assertThat(bulletins.after(0).incomplete()).isTrue();
            assertThat(bulletins.after(0).notifications()).hasSize(1000);
            released.countDown();
        }
    }
}
