export function Figures({ of }: { of: Record<string, string | number> }) {
  return (
    <dl class="figures">
      {Object.entries(of).map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value.toLocaleString("en")}</dd>
        </div>
      ))}
    </dl>
  );
}
