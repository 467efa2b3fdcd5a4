const MAX_ATTEMPTS = 4;

/** Sends a charge to the payment gateway, and tries again while the gateway is unavailable. */
export async function chargeWithRetry(gateway, charge) {
  const idempotencyKey = crypto.randomUUID();
  for (let attempt = 1; ; attempt++) {
    const response = await gateway.send(charge, { idempotencyKey });
    if (response.status !== 503 || attempt === MAX_ATTEMPTS) return response;
    await new Promise((resolve) => setTimeout(resolve, Math.random() * 2 ** attempt * 500));
  }
}
