/** Libraries for databases, brokers, servers and browsers, and builds that run another toolchain. */
const SHARED =
  /\b(pg|pgx|pq|postgres|postgresql|psycopg2?|asyncpg|mysql2?|pymysql|mysqlclient|mariadb|mssql|mongodb|mongoose|mongo-driver|pymongo|motor|redis|ioredis|jedis|prisma|typeorm|sequelize|knex|drizzle-orm|sqlalchemy|django|gorm|jdbc|jpa|hibernate|cassandra|elasticsearch|kafka|kafkajs|amqp|amqplib|rabbitmq|celery|testcontainers|firebase-admin|express|fastify|koa|nestjs|spring-boot|selenium|puppeteer|frontend-maven-plugin|exec-maven-plugin)\b/i;

/** Whether a manifest names nothing by which its tests may meet those of another suite. */
export function namesNoService(manifest: string): boolean {
  return !SHARED.test(manifest);
}
