// Reads a push as a browser would, with none of the server's code: http_ece decrypts it, and Node checks its signature.
// Standard input is JSON with the request's `body` and `authorization`, and the subscription's `key` and `auth`.

import { createECDH, createPublicKey, verify } from "node:crypto";
import { readFileSync } from "node:fs";
import ece from "http_ece";

const { body, authorization, key, auth } = JSON.parse(readFileSync(0, "utf8"));

const privateKey = createECDH("prime256v1");
privateKey.setPrivateKey(Buffer.from(key));
const text = ece.decrypt(Buffer.from(body), { version: "aes128gcm", privateKey, authSecret: Buffer.from(auth) });

const [, header, claims, signature, serverKey] = authorization.match(/^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/);
const point = Buffer.from(serverKey, "base64url");
const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((part) => part.toString("base64url"));
const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
const signed = Buffer.from(`${header}.${claims}`);
const isSigned = verify("sha256", signed, { key: publicKey, dsaEncoding: "ieee-p1363" }, Buffer.from(signature, "base64url"));

const decode = (part) => JSON.parse(Buffer.from(part, "base64url"));
console.log(JSON.stringify({ message: JSON.parse(text), header: decode(header), claims: decode(claims), serverKey, isSigned }));
