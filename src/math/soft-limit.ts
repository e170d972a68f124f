/** `amount` up to `knee`. Beyond that it nears `limit` and never passes it, with no corner between. */
export function softLimit(amount: number, knee: number, limit: number): number {
  if (amount <= knee) return amount;
  const room = limit - knee;
  return room > 0 ? knee + room * Math.tanh((amount - knee) / room) : limit;
}
