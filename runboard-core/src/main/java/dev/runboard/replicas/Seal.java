package dev.runboard.replicas;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * Keeps what two replicas say to each other from whoever reads the database or its backups: AES-GCM, under a key that the
 * two agree on by ECDH. The private half never leaves this object.
 */
final class Seal {
    private static final int NONCE_BYTES = 12;
    private static final int TAG_BITS = 128;
    private static final int MOST_PEERS = 100;

    private final SecureRandom random = new SecureRandom();
    private final Map<String, SecretKeySpec> agreed = new ConcurrentHashMap<>();
    private final KeyPair own;

    Seal() throws IOException {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec("secp256r1"), random);
            own = generator.generateKeyPair();
        } catch (GeneralSecurityException e) {
            throw new IOException(
                    "Replicas need elliptic-curve keys (" + e + "). Add jdk.crypto.ec to the Java runtime.", e);
        }
    }

    String publicKey() {
        return Base64.getEncoder().encodeToString(own.getPublic().getEncoded());
    }

    /** It opens only under the same label, so it cannot pass for another call or for an answer. */
    byte[] close(String peer, String label, byte[] plain) throws IOException {
        byte[] nonce = new byte[NONCE_BYTES];
        random.nextBytes(nonce);
        try {
            Cipher cipher = cipher(Cipher.ENCRYPT_MODE, peer, label, nonce);
            byte[] sealed = Arrays.copyOf(nonce, NONCE_BYTES + cipher.getOutputSize(plain.length));
            cipher.doFinal(plain, 0, plain.length, sealed, NONCE_BYTES);
            return sealed;
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new IOException("A message to another replica could not be sealed (" + e + ").", e);
        }
    }

    byte[] open(String peer, String label, byte[] sealed) throws IOException {
        try {
            return cipher(Cipher.DECRYPT_MODE, peer, label, sealed)
                    .doFinal(sealed, NONCE_BYTES, sealed.length - NONCE_BYTES);
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new IOException("A message from another replica was damaged in the database (" + e + ").", e);
        }
    }

    private Cipher cipher(int mode, String peer, String label, byte[] startingWithNonce)
            throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(mode, keyWith(peer), new GCMParameterSpec(TAG_BITS, startingWithNonce, 0, NONCE_BYTES));
        cipher.updateAAD(label.getBytes(UTF_8));
        return cipher;
    }

    private SecretKeySpec keyWith(String peer) throws GeneralSecurityException {
        SecretKeySpec key = agreed.get(peer);
        if (key == null) {
            KeyAgreement agreement = KeyAgreement.getInstance("ECDH");
            agreement.init(own.getPrivate());
            agreement.doPhase(
                    KeyFactory.getInstance("EC")
                            .generatePublic(
                                    new X509EncodedKeySpec(Base64.getDecoder().decode(peer))),
                    true);
            key = new SecretKeySpec(MessageDigest.getInstance("SHA-256").digest(agreement.generateSecret()), "AES");
            if (agreed.size() >= MOST_PEERS) {
                agreed.clear();
            }
            agreed.put(peer, key);
        }
        return key;
    }
}
