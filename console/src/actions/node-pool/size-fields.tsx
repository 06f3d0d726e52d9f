import type { ReactNode } from 'react';
import { ChoiceField, CountField, useChoice } from '../../form/fields';
import type { FormValues } from '../../form/form-values';
import type { AutoscalingInput, HardwareFragment, MachineSizeInput } from '../../generated/operations';

const SIZINGS = [
  ['fixed', 'A fixed number'],
  ['autoscaled', 'Autoscaled'],
] as const;

const HARDWARE = { cpuCores: 'Cores', memoryGb: 'Memory, GB', diskGb: 'Disk, GB' };

export const USUAL_HARDWARE = { cpuCores: 4, memoryGb: 16, diskGb: 80 };

interface SizingProps {
  readonly autoscaled: boolean;
  readonly bounds: AutoscalingInput;
  /** Shown for a fixed number. */
  readonly children?: ReactNode;
}

export function SizingFields({ autoscaled, bounds, children }: SizingProps): ReactNode {
  const choice = {
    name: 'sizing',
    label: 'Size',
    choices: SIZINGS,
    initial: autoscaled ? 'autoscaled' : 'fixed',
  };
  return (
    <div className="fields">
      <ChoiceField {...choice} />
      {useChoice(choice) === 'autoscaled' ? (
        <>
          <CountField name="autoscaling.min" label="Fewest nodes" initial={bounds.min} />
          <CountField name="autoscaling.max" label="Most nodes" initial={bounds.max} />
        </>
      ) : (
        children
      )}
    </div>
  );
}

export function autoscalingIn(values: FormValues): AutoscalingInput | undefined {
  if (values.text('sizing') !== 'autoscaled') return undefined;
  return { min: values.number('autoscaling.min'), max: values.number('autoscaling.max') };
}

export function HardwareFields({
  prefix,
  size,
}: {
  prefix: string;
  size: HardwareFragment | null;
}): ReactNode {
  return Object.entries(HARDWARE).map(([key, label]) => (
    <CountField
      key={key}
      name={`${prefix}.${key}`}
      label={label}
      initial={size?.[key as keyof typeof HARDWARE]}
    />
  ));
}

export function hardwareIn(values: FormValues, prefix: string): MachineSizeInput {
  return {
    cpuCores: values.number(`${prefix}.cpuCores`),
    memoryGb: values.number(`${prefix}.memoryGb`),
    diskGb: values.number(`${prefix}.diskGb`),
  };
}
