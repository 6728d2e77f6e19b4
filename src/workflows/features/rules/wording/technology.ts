import { either, phrase, shape } from './phrases.ts';
import type { WordingRule } from './rule.ts';

const PROTOCOLS = either('gRPC, GraphQL, WebSockets?, protobuf');
const PRODUCTS =
  either(`Postgre(?:s|SQL), MySQL, MariaDB, Mongo(?:DB)?, Redis, Kafka, RabbitMQ, ActiveMQ, Elasticsearch, OpenSearch, Solr
  Memcached?, DynamoDB, SQLite, SQL Server, CouchDB, Neo4j, Firestore, BigQuery, Kubernetes, Docker, nginx, Sidekiq, Resque
  Redux, jQuery, SQS, Spring Boot, Node\\.js, ActiveRecord, localStorage, IndexedDB`);
const PART =
  either(`databases?, db, tables?, collections?, cache, store, keys?, index, topics?, queues?, brokers?, cluster, servers?, instance
  containers?, pods?, jobs?, workers?, messages?, events?, consumers?, producers?, quer(?:y|ies), mutation, calls?, requests?, services?
  endpoints?, api, connection, records?, rows?, documents?, state, backend, client, entry, session`);
/** These are also ordinary words and names, so they count only before a part of their own. */
const WITH_PART = shape(
  String.raw`\b(?:React|Angular|Vue|Svelte) (?:\w+ )?(?:components?|app|application|state|hooks?|router|front-?end|form|context|props?)\b`,
  String.raw`\b(?:Spring|Hibernate|Django|Rails|Laravel|Flask) (?:beans?|context|controllers?|services?|app|application|models?|entity|session|middleware|server|repository)\b`,
  String.raw`\b(?:Oracle|Cassandra|Snowflake) (?:database|db|tables?|cluster|keyspace)\b|\bS3 buckets?\b|(?<=\b(?:to|in|from) )S3$|\bLambda function\b|\bCelery (?:tasks?|workers?|queue)\b`,
);
const WEB_STYLE =
  /\b(?:REST(?:ful)?|SOAP) (?:API|api|endpoints?|calls?|requests?|services?|interface|client|resources?)\b|(?<=\b(?:via|over|through|using) )(?:REST|SOAP)\b/;
const IN_DATABASE =
  /(?<=\b(?:stored|saved|written|persisted|inserted|exists?|removed|deleted) (?:in|into|to|from) the )(?:database|DB)\b/;
const ENDS = String.raw`(?=$|[,.;:]| (?:and|with|as|for|is|has|under|at|on|by|to|within)\b)`;

function inUse(names: string): RegExp {
  return phrase(
    String.raw`\b${names}(?= (?:(?:\w+|"") )?${PART}\b)`,
    String.raw`(?<=\b(?:in|into|to|from|via|using|uses?|through|over|on|against|(?:indexed|cached|stored|served|handled|processed) by|quer(?:y|ies)|restarts?|flush(?:es)?) (?:the )?)${names}${ENDS}`,
    String.raw`(?<=^(?:the )?)${names}(?= (?:is|has|holds|contains|should|returns|receives|stores|goes)\b)`,
  );
}

const ANY_NAME = phrase(PRODUCTS, PROTOCOLS);
const PRODUCT_IN_USE = inUse(PRODUCTS);
const PROTOCOL_IN_USE = inUse(PROTOCOLS);
/** A shop or a school may have these as its wares. */
const IS_WARE = /\b(?:books?|courses?|novels?|mugs?|shirts?|skills?|stickers?|author|Franz)\b/i;

export const technologyName: WordingRule = {
  id: 'technology-name',
  read({ plain }) {
    const isNamed = ANY_NAME.test(plain) && !IS_WARE.test(plain);
    const product =
      (isNamed && PRODUCT_IN_USE.exec(plain)?.[0]) ||
      (WITH_PART.exec(plain) ?? IN_DATABASE.exec(plain))?.[0].split(' ')[0];
    const name = product ?? ((isNamed && PROTOCOL_IN_USE.exec(plain)?.[0]) || WEB_STYLE.exec(plain)?.[0].split(' ')[0]);
    if (!name) return undefined;
    return {
      phrase: name,
      fault: `names a technology (${name}), so the scenario changes when that does`,
      fix: 'Say what happens in the words of the domain, and leave the technology to the step definition.',
      allowedIn: product ? ['cli', 'library'] : ['api', 'cli', 'library'],
      isExcused: ({ topic }) =>
        ` ${topic.toLowerCase()} `.includes(` ${name.toLowerCase()} `) || /\bmigrations?\b/i.test(topic),
    };
  },
};
