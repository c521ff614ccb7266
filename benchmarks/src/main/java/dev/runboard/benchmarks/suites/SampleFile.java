package dev.runboard.benchmarks.suites;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Random;
import javax.imageio.ImageIO;

/** What tests attach: a picture and a text in turn, of about 3 kB each. */
public final class SampleFile {
    private static final int SIDE = 32;
    private static final SampleFile PICTURE = new SampleFile(".png", "image/png", noise());
    private static final SampleFile TEXT = new SampleFile(
            ".txt", "text/plain", new Texts(Seed.random(), 0).output(30).getBytes(UTF_8));

    public final String ending;
    public final String mediaType;
    public final byte[] content;

    private SampleFile(String ending, String mediaType, byte[] content) {
        this.ending = ending;
        this.mediaType = mediaType;
        this.content = content;
    }

    public static SampleFile number(int file) {
        return file % 2 == 0 ? PICTURE : TEXT;
    }

    private static byte[] noise() {
        Random random = Seed.random();
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, SIDE, SIDE, random.ints(SIDE * SIDE).toArray(), 0, SIDE);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return png.toByteArray();
    }
}
