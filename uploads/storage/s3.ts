import { join } from "node:path";
import {
  AbortMultipartUploadCommand,
  DeleteObjectCommand,
  ListMultipartUploadsCommand,
  ListObjectsV2Command,
  S3Client,
} from "@aws-sdk/client-s3";
import { loadConfig, NODE_REGION_CONFIG_FILE_OPTIONS, NODE_REGION_CONFIG_OPTIONS } from "@smithy/core/config";
import { errorCode, orUnavailable, StorageUnavailableError } from "./errors.ts";
import { measure } from "./fingerprint.ts";
import { getResuming } from "./s3-get.ts";
import { putInParts } from "./s3-put.ts";
import { transfer } from "./s3-transfer.ts";
import { checkedKey, isKey, type S3Config, type Storage } from "./storage.ts";

export function openS3(config: S3Config): Storage {
  const client = connect(config);
  const Bucket = config.bucket;
  const folder = (config.prefix ?? "").replace(/^\/+|\/+$/g, "").replace(/.$/, "$&/");
  const placeOf = (key: string) => ({ Bucket, Key: folder + checkedKey(key) });

  return {
    async moveIn(key, path, signal) {
      await transfer({ config, direction: "to-storage", files: [{ key, path }] }, signal);
      return true;
    },

    async localFiles(keys, scratch, signal) {
      const files = keys.map((key) => ({ key, path: join(scratch, key.replaceAll("/", "-")) }));
      if (files.length > 0) await transfer({ config, direction: "from-storage", files }, signal);
      return files.map(({ path }) => path);
    },

    async put(key, content) {
      const { chunks, fingerprint } = measure(content);
      await putInParts(client, placeOf(key), chunks);
      return fingerprint();
    },

    get: async (key, range) => getResuming(client, placeOf(key), key, range),

    async delete(key) {
      await orUnavailable(client.send(new DeleteObjectCommand(placeOf(key))));
    },

    async *list(prefix = "") {
      let ContinuationToken: string | undefined;
      do {
        const request = new ListObjectsV2Command({ Bucket, Prefix: folder + prefix, ContinuationToken });
        const page = await orUnavailable(client.send(request));
        for (const { Key = "", Size = 0, LastModified } of page.Contents ?? []) {
          const key = Key.slice(folder.length);
          if (isKey(key) && LastModified) yield { key, size: Size, modified: LastModified };
        }
        ContinuationToken = page.NextContinuationToken;
      } while (ContinuationToken);
    },

    async check() {
      const request = new ListObjectsV2Command({ Bucket, Prefix: `${folder}health/`, MaxKeys: 1 });
      await orUnavailable(client.send(request, { abortSignal: AbortSignal.timeout(5_000) }));
    },

    async discardUnfinished(before) {
      const request = new ListMultipartUploadsCommand({ Bucket, Prefix: folder });
      const listing = await client.send(request).catch((error: unknown) => {
        // Some services give this error when the bucket has never had a multipart upload.
        if (["NoSuchUpload", "NotImplemented"].includes(errorCode(error))) return null;
        throw new StorageUnavailableError(error);
      });
      const stale = (listing?.Uploads ?? []).filter(({ Initiated }) => Initiated && Initiated < before);
      for (const { Key, UploadId } of stale) {
        await orUnavailable(client.send(new AbortMultipartUploadCommand({ Bucket, Key, UploadId })));
      }
      return stale.length;
    },
  };
}

function connect(config: S3Config): S3Client {
  const { endpoint, region, forcePathStyle, accessKeyId, secretAccessKey, socketTimeout = 60_000 } = config;
  // Each download holds a socket, and the default of 50 would let slow readers block everyone else.
  const agent = { keepAlive: true, maxSockets: 1024 };
  return new S3Client({
    endpoint,
    // The SDK's own settings come next: AWS_REGION, then the profile in ~/.aws.
    region:
      region ??
      loadConfig({ ...NODE_REGION_CONFIG_OPTIONS, default: "us-east-1" }, NODE_REGION_CONFIG_FILE_OPTIONS),
    forcePathStyle: forcePathStyle ?? endpoint !== undefined,
    credentials: accessKeyId && secretAccessKey ? { accessKeyId, secretAccessKey } : undefined,
    // Several S3 services refuse the SDK's newer checksums.
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    requestHandler: { connectionTimeout: 5_000, socketTimeout, httpAgent: agent, httpsAgent: agent },
  });
}
