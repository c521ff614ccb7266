package dev.runboard.replicas;

import dev.runboard.model.Release;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The one replica of a board that is kept in files. It has no thread, and coordinates from the start. */
public final class Alone implements Replicas, Relay {
    private final Replica self;

    public Alone(String name, @Nullable Release release, long since) {
        self = new Replica("alone", name, release, since);
    }

    @Override
    public Replica self() {
        return self;
    }

    @Override
    public List<Replica> living() {
        return List.of(self);
    }

    @Override
    public Optional<Replica> coordinator() {
        return Optional.of(self);
    }

    @Override
    public Fence fence(Replica life) {
        return Fence.NONE;
    }

    @Override
    public void onCoordinating(Takeover begin, Runnable end) throws IOException {
        begin.begin(Fence.NONE);
    }

    @Override
    public void onExpelled(Runnable listener) {}

    @Override
    public List<Replica> silent() {
        return List.of();
    }

    @Override
    public Relay relay() {
        return this;
    }

    @Override
    public Optional<byte[]> call(Supplier<Optional<Replica>> target, byte[] request) {
        return Optional.empty();
    }

    @Override
    public void answerWith(UnaryOperator<byte[]> answerer) {}

    @Override
    public void expectCalls() {}

    @Override
    public void tend() {}

    @Override
    public void stopTaking() {}

    @Override
    public void close() {}
}
